export default {
  Node: {
    blind: ["Cannot find module 'pdfkit' from 'test/pdf.test.js'"],
    failed: 'Error: Cannot find module in the course plan',
  },
  'Vite, esbuild': {
    blind: ['Error: Failed to resolve import "./pdf" from "a.test.ts".'],
    failed: 'Error: Failed to load orders',
  },
  Python: {
    blind: ["ModuleNotFoundError: No module named 'reportlab'"],
    failed: 'shop.ImportError: row 3 has no price',
  },
  Ruby: { blind: ['LoadError: cannot load such file -- prawn'], failed: 'RuntimeError: cannot load such an order' },
  Perl: {
    blind: ["Can't locate PDF/API2.pm in @INC"],
    failed: 'Can\'t locate object method "total" via package "Shop"',
  },
  Bats: {
    blind: ["bats_load_safe: Could not find '/home/ci/app/test/gone'[.bash]"],
    failed: "Error: Could not find 'order-7'",
  },
  compilers: {
    blind: [
      'a.ts:3:1 - error TS2322: Type is not assignable',
      'error[E0425]: cannot find function `render`',
      'error: could not compile `shop`',
    ],
    failed: ['Error: the template did not compile', 'Error: lost error[E0425]'],
  },
}
