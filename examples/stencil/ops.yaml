format: 1
module: stencil.ops
source: ops.cu
enums:
  Edge:
    doc: A blur along one line, with a choice of what lies past its ends.
    members:
      clamp: 0
      wrap: 1
structs:
  Window:
    size: 8
    alignment: 4
    fields:
      edge: {offset: 0, type: enum Edge}
      gain: {offset: 4, type: float}
initializers:
  Window:
    gain: {float: 1.0}
kernels:
  blur:
    symbol: _Z4blur6WindowPKfPfi
    params:
      window: struct Window
      x: const float *
      y: float *
      n: int
  ramp:
    symbol: _Z4rampPfi
    params:
      x: float *
      n: int
  fill:
    c_name: fill<float>
    symbol: _Z4fillIfEvPT_S0_i
    params:
      x: float *
      value: float
      n: int
device_variables:
  weights: float[3]
