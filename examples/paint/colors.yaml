format: 1
module: paint.colors
enums:
  Color:
    members:
      RED: 0
      GREEN: 0x10
      CRIMSON: RED
      BLUE: {value: 32, doc: The third one.}
  Access:
    flags: true
    members: {READ: 1 << 0, WRITE: 1 << 1}
