# The header defines the make_ functions inline, so the library does not export them.

def make_cudaExtent(w, h, d):
    "make_cudaExtent(w, h, d)\n--\n\nReturn a cudaExtent of that width, height and depth."
    extent = _core.new_struct(_converter_cudaExtent)
    extent.width, extent.height, extent.depth = w, h, d
    return extent


def make_cudaPos(x, y, z):
    "make_cudaPos(x, y, z)\n--\n\nReturn a cudaPos of those coordinates."
    position = _core.new_struct(_converter_cudaPos)
    position.x, position.y, position.z = x, y, z
    return position


def make_cudaPitchedPtr(d, p, xsz, ysz):
    "make_cudaPitchedPtr(d, p, xsz, ysz)\n--\n\nReturn a cudaPitchedPtr to d, with pitch p."
    pointer = _core.new_struct(_converter_cudaPitchedPtr)
    pointer.ptr, pointer.pitch, pointer.xsize, pointer.ysize = d, p, xsz, ysz
    return pointer


def getLocalRuntimeVersion():
    "getLocalRuntimeVersion()\n--\n\nReturn the version of the runtime library that is in use."
    # cuda.bindings links its own runtime and so has two versions. Here they are the same.
    return _module["cudaRuntimeGetVersion"]()
