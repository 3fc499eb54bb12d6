import assert from 'node:assert/strict'
import test from 'node:test'
import { total } from './cart.js'

test('adds up the prices', () => assert.equal(total([3, 4]), 7))
test('never goes below zero', () => assert.equal(total([3], 5), 0))
