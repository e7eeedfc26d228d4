format: 1
module: released_demo
headers: [demo.h]
library: libdemo.so
target: linux-x86_64
enums:
  CullFlagBits:
    members:
      CULL_FRONT_BIT: 1
      CULL_BACK_BIT: 2
  result:
    members:
      DEMO_OK: 0
      DEMO_FAILED: 1
      DEMO_TOO_SHORT: 2
  property:
    members:
      WIDTH: 0
      RATIO: 1
constants:
  LEVEL_LOW: 1
  LEVEL_HIGH: 9
typedefs:
  box: struct box
  point: struct point
  config: struct config
  tuning: struct tuning
  fan_query: struct fan_query
  reading: struct reading
  visitor: int (*)(const char *, int, int *)
structs:
  point:
    size: 8
    alignment: 4
    fields:
      x: {offset: 0, type: int}
      y: {offset: 4, type: int}
  config:
    size: 40
    alignment: 8
    fields:
      size: {offset: 0, type: unsigned int}
      retries: {offset: 4, type: int}
      name: {offset: 8, type: const char *}
      path: {offset: 16, type: point *}
      count: {offset: 24, type: int}
      log: {offset: 32, type: void *}
  tuning:
    size: 8
    alignment: 4
    fields:
      version: {offset: 0, type: int}
      ratio: {offset: 4, type: float}
  fan_query:
    size: 8
    alignment: 4
    fields:
      fan: {offset: 0, type: int}
      speed: {offset: 4, type: int}
  reading:
    size: 8
    alignment: 4
    fields:
      id: {offset: 0, type: int}
      value: {offset: 4, type: int}
functions:
  check_even:
    returns: result
    params:
      number: int
  result_text:
    returns: const char *
    params:
      code: result
  box_create:
    returns: void
    params:
      made: box **
      size: int
  box_grow:
    returns: void
    params:
      self: box *
      size: int *
  box_destroy:
    returns: void
    params:
      self: box **
  greeting:
    returns: const char *
  raw_greeting:
    returns: const unsigned char *
  get_name:
    returns: void
    params:
      name: char *
      room: int
  log_size:
    returns: result
    params:
      id: int
      size: size_t *
  get_log:
    returns: result
    params:
      id: int
      log: char *
  checksum:
    returns: int
    params:
      data: const void *
      size: size_t
  area:
    returns: int
    params:
      corner: point *
  total:
    returns: int
    params:
      numbers: const int *
      count: int
  shift:
    returns: void
    params:
      points: point *
      count: int
  scale:
    returns: void
    params:
      factor: const float *
      values: float *
      count: int
  squares:
    returns: void
    params:
      numbers: int *
      count: int
  primes:
    returns: void
    params:
      numbers: const int **
      count: int *
  running:
    returns: result
    params:
      count: unsigned int *
      ids: int *
  apply:
    returns: int
    params:
      settings: const config *
      how: const tuning *
  fan_speed:
    returns: void
    params:
      query: fan_query *
  read_all:
    returns: void
    params:
      count: int
      readings: reading *
  set_property:
    returns: void
    params:
      which: property
      value: const void *
      size: size_t
  get_property:
    returns: void
    params:
      which: property
      value: void *
  get_properties:
    returns: void
    params:
      count: int
      which: const property *
      values: void **
  configure:
    returns: int
    params:
      count: int
      which: property *
      values: void **
  visit:
    returns: int
    params:
      on_chunk: visitor
  launch:
    returns: int
    params:
      arguments: void **
callbacks:
  visitor: [chunk, bytes, skip]
initializers:
  TUNING_INITIALIZER:
    '0': 3
    '1': {float: 0.5}
