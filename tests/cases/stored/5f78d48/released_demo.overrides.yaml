format: 1
flags: ['*FlagBits']
strip_prefix: {CullFlagBits: CULL_}
rename: {CullFlagBits: Cull}
enums: {Level: LEVEL_*}
status:
  type: result
  too_short: [2]
library:
  errors: {class: DemoError, text: result_text}
parameters:
  box_create: {made: out}
  box_grow: {size: inout}
  box_destroy: {self: updated}
  greeting: {return: str}
  raw_greeting: {return: text}
  get_name:
    name: {role: out_text, size: 64, trim: true}
    room: {role: fixed, value: 64}
  log_size: {size: out}
  get_log:
    log: {role: filled, query: log_size}
  checksum:
    data: {size: size}
  area: {corner: in}
  total:
    numbers: {role: array, count: count}
  shift:
    points: {role: updated_array, count: count}
  scale:
    factor: scalar
    values: {size: 4 * count}
  squares:
    numbers: {role: out_array, count: count}
  primes:
    numbers: {role: borrowed_array, count: count}
    count: out
  running:
    ids: {role: list, count: count}
  fan_speed:
    query: {role: packed, takes: fan, gives: speed}
  read_all:
    readings: {role: records, count: count, keys: id, returned: true}
  set_property:
    value: {role: attribute, selector: which}
    size: {role: attribute_size, size: value}
  get_property:
    value: {role: out_attribute, selector: which}
  get_properties:
    which: &id001 {role: array, count: count}
    values: {role: out_attributes, selector: which}
  configure:
    which: *id001
    values: {role: options, selector: which}
  visit:
    on_chunk: {role: callback, lifetime: call}
  launch: {arguments: kernel_params}
defaults: {config.size: sizeof, config.retries: 5, tuning: TUNING_INITIALIZER}
fields:
  config:
    name: text
    path: {role: array, count: count}
    log: written
value_types:
  property:
    types: {WIDTH: int, RATIO: float}
callbacks:
  visitor:
    chunk: {size: bytes}
    skip: out
