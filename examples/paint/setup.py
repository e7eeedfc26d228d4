from setuptools import setup

from cuda_enums.codegen.packaging import spec_extensions

setup(ext_modules=spec_extensions(["colors.yaml"]))
