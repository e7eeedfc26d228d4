"""A plan to text: each output is one small emitter."""
