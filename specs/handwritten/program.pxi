_module["Program"] = _core.define_program_class(_types)
