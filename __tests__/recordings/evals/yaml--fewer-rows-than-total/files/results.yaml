total: 4
results:
  - name: a
    status: passed
  - name: b
    status: passed
