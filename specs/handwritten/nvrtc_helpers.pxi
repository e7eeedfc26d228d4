def include_folders():
    "include_folders()\n--\n\nReturn the folders of CUDA's headers, each of which needs a -I."
    return _core.call_python("cuda_enums._core.kernels.headers", "folders", _module["_library"])
