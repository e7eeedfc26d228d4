cdef extern from "Python.h":
    object PyInstanceMethod_New(object function)


def set_dsts_srcs(self, dsts, srcs):
    "set_dsts_srcs(self, dsts, srcs)\n--\n\nSet both lists of addresses, and their count."
    if len(dsts) != len(srcs):
        raise ValueError(f"dsts has {len(dsts)} items, but srcs has {len(srcs)}")
    # Tried on a spare first, so that a bad item leaves both fields as they were.
    spare = type(self)()
    spare.dsts, spare.srcs = dsts, srcs
    self.dsts, self.srcs, self.count = spare.dsts, spare.srcs, len(dsts)


_module["CUDA_MEMCPY_BATCH_NODE_PARAMS"].set_dsts_srcs = PyInstanceMethod_New(
    _module.pop("set_dsts_srcs")
)
