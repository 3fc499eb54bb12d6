import assert from 'node:assert/strict'
import test from 'node:test'

const skip = !process.env.SHOP_API_KEY && 'SHOP_API_KEY is not set'

test('the key is a test key', { skip }, () => assert.match(process.env.SHOP_API_KEY, /^test_/))
