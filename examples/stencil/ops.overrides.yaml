format: 1
# A launch refuses an array that has fewer than n items.
parameters:
  "*": {"[xy]": {count: n}}
