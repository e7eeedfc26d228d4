"""ops.yaml comes from this command, which is run again when a declaration in ops.cu changes:

cuda-enums extract ops.cu --kernels --instance 'fill=fill<float>' --module stencil.ops -o ops.yaml
"""

from cuda_enums.codegen.packaging import spec_extensions
from setuptools import setup

setup(ext_modules=spec_extensions(["ops.yaml"]))
