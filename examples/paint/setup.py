from cuda_enums.codegen.packaging import spec_extensions
from setuptools import setup

setup(ext_modules=spec_extensions(["colors.yaml"]))
