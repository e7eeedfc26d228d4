format: 1
module: released_box
library: libtoolbox.so
target: linux-x86_64
enums:
  box_status:
    members:
      BOX_OK: 1
      BOX_EMPTY: 0
      BOX_BROKEN: -3
constants:
  BOX_TITLE: {text: 'a "box"

      '}
  BOX_RATIO: {float: 2.5}
typedefs:
  box_id: uint16_t
  box: struct box
  box_point: struct box_point
  box_mixed: struct box_mixed
  box_large: struct box_large
  __ssize_t: long
  ssize_t: __ssize_t
  box_bits: struct box_bits
  box_visitor: int (*)(void *, const char *, double, box_status)
  __time_t: long
  __syscall_slong_t: long
  time_t: __time_t
structs:
  box_point:
    size: 8
    alignment: 4
    fields:
      x: {offset: 0, type: float}
      y: {offset: 4, type: float}
  box_mixed:
    size: 16
    alignment: 8
    fields:
      weight: {offset: 0, type: double}
      count: {offset: 8, type: int}
  box_large:
    size: 40
    alignment: 8
    fields:
      values: {offset: 0, type: 'double[5]'}
  box_bits:
    size: 24
    alignment: 8
    fields:
      low: {offset: 0, type: unsigned int, width: 3}
      signed_bits: {offset: 0, type: int, bit: 3, width: 5}
      'on': {offset: 1, type: _Bool, width: 1}
      size: {offset: 8, type: ssize_t}
      done: {offset: 16, type: _Bool}
  timespec:
    size: 16
    alignment: 8
    fields:
      tv_sec: {offset: 0, type: __time_t}
      tv_nsec: {offset: 8, type: __syscall_slong_t}
functions:
  box_nothing:
    returns: void
  box_nameless:
    returns: int
    params:
      arg0: int
      arg1: long
  box_sum:
    returns: int
    params:
      values: const int[3]
  box_renamed:
    symbol: box_renamed_v2
    returns: int
  box_not:
    returns: _Bool
    params:
      value: _Bool
  box_negate:
    returns: ssize_t
    params:
      value: ssize_t
  box_next:
    returns: box_id
    params:
      id: box_id
  box_flip:
    returns: box_point
    params:
      point: box_point
  box_double:
    returns: box_mixed
    params:
      mixed: box_mixed
  box_reverse:
    returns: box_large
    params:
      large: box_large
  box_read_bits:
    returns: int
    params:
      bits: const box_bits *
  box_origin:
    returns: box_point *
  box_name:
    returns: const char *
    params:
      known: int
  box_new:
    returns: box *
    params:
      wanted: int
  box_take:
    returns: box_status
    params:
      from: box *
      value: int *
  box_fill:
    returns: box_status
    params:
      buffer: void *
      size: size_t
  box_seconds:
    returns: time_t
    params:
      time: const struct timespec *
  box_visit:
    returns: int
    params:
      visitor: box_visitor
      data: void *
  box_later:
    returns: void
    params:
      function: void (*)(int)
  box_run_in_a_thread:
    returns: void
  box_call_for_ever:
    returns: void
    params:
      function: void (*)(int)
  box_missing:
    returns: int
  box_format:
    variadic: true
    returns: int
    params:
      format: const char *
  box_inline:
    inline: true
    returns: int
  box_precise:
    returns: long double
