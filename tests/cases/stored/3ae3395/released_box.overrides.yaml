format: 1
function_names: {strip_prefix: [box_]}
status: {type: box_status, success: [1]}
parameters:
  "box_t*": {"int *": out}
  box_fill: {buffer: {size: size}}
  box_visit: {visitor: {role: callback, lifetime: call}}
  box_later: {function: {role: callback, lifetime: once}}
