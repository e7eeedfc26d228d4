"""The C compiler says what must reach the driver."""

import random

from cuda_enums import driver

from ..support import CC, run
from . import random_kernels
from .driver import AS_PTX, ptx_of


def test_500_kernels_made_in_both_ways_get_the_bytes_of_c(gpus, tmp_path):
    every, seeded = random_kernels.kernels(1, 500, driver), random.Random(2)
    (tmp_path / "host.c").write_text(random_kernels.host_program(every))
    run(*CC, "-w", tmp_path / "host.c", "-o", tmp_path / "host.exe")
    laid_out = map(bytes.fromhex, run(tmp_path / "host.exe").split())
    for index, parameters in enumerate(every):
        name, text = random_kernels.declaration(seeded, index, parameters)
        source, expected = random_kernels.source_for(text), [next(laid_out) for _ in parameters]
        compiled = driver.Kernel.compile(source, name, options=[AS_PTX])
        kernels = [compiled, driver.Kernel(compiled.function, text)]
        kernels.append(driver.Kernel(int(compiled.function), compiled.signature))
        disguised = random_kernels.disguise(seeded, source)
        kernels.append(driver.Kernel.compile(disguised, name, options=[AS_PTX]))
        if index % 10 == 0:
            ptx, symbol = ptx_of(source, name)
            function = driver.checked.cuModuleGetFunction(
                driver.checked.cuModuleLoadData(ptx), symbol
            )
            kernels.append(driver.Kernel(function, text))
        for kernel in kernels:
            kernel(1, 1, *(value for _, value, _ in parameters))
            assert gpus.last.arguments == expected, text


def test_one_program_of_300_kernels_tells_each_ones_types(gpus):
    every, seeded = random_kernels.kernels(3, 300, driver), random.Random(4)
    declared = dict(random_kernels.declaration(seeded, *each) for each in enumerate(every))
    source = random_kernels.source_for("\n".join(declared.values()))
    program = driver.Program(source, declared, options=[AS_PTX])
    for (name, text), parameters in zip(declared.items(), every, strict=True):
        for kernel in (program[name], driver.Kernel(program[name].function, text)):
            kernel(1, 1, *(value for _, value, _ in parameters))
        assert gpus.last == gpus.launch(gpus.counts.launches - 2)
        assert "unnamed" not in program[name].signature
