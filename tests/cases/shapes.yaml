format: 1
module: shapes
enums:
  Color:
    doc: "Quotes \"\"\", a \\ backslash, {{ braces }}, */, ??/ and d\xE9j\xE0 vu.\nA second line\\"
    aliases: [Colour]
    members:
      RED: 0
      GREEN: 0x10
      CRIMSON: RED
      BLUE: {value: 32, doc: The third one.}
      OLD: {value: 33, deprecated: true}
  Extremes:
    members:
      SMALLEST: -0x8000000000000000
      NEXT: -0x7FFFFFFFFFFFFFFF
      MINUS_ONE: -1
      ZERO: 0
      ONE_DIGIT: 0x3FFFFFFF
      TWO_DIGITS: 0x40000000
      INT64_MAX: 0x7FFFFFFFFFFFFFFF
      HIGH_BIT: 1 << 63
      LARGEST: 0xFFFFFFFFFFFFFFFF
  Top:
    members: {BELOW: 0xFFFFFFFFFFFFFFFE, TOP: 0xFFFFFFFFFFFFFFFF}
  Edge:
    members: {BELOW: 0x7FFFFFFFFFFFFFFE, AT: 0x7FFFFFFFFFFFFFFF, PAST: 1 << 63}
  Far:
    members: {A: 1000000000, B: 1000000001, C: 1000000003, ZERO: 0}
  Sparse:
    members: {A: 1 << 20, B: 2 << 20, C: 3 << 20, D: 1 << 32, E: 2 << 32, F: 3 << 32, G: -1 << 40}
  Words:
    members: {None: 0, lambda: 1, name: 2, name_: 3, value: 4, mro: 5, _order_: 6, __doc__: 7}
  Numeric:
    members: {real: 5, bit_length: 6}
  Empty:
    members: {}
  Access:
    flags: true
    members: {READ: 1 << 0, WRITE: 1 << 1, RUN: 1 << 3}
  Mixed:
    flags: true
    members: {NONE: 0, HIGH: 1 << 63, LOW: 1, MID: 1 << 31, BOTH: 0x80000001, BOTTOM: LOW}
  Masked:
    flags: true
    members: {LOW: 1, TOP: 1 << 31, ALL: 0xFFFFFFFF}
constants:
  LIMIT: -5
  class: 1
