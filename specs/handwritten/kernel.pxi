_module["Kernel"] = _core.define_kernel_class(_types)
