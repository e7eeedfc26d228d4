# The arithmetic of lengths. One that is too large for any memory stays so.

cdef size_t nonnegative(long long count, const char *name) except? 0xFFFFFFFF:
    if count < 0:
        raise ValueError(f"{name.decode()} must not be negative, but is {count}")
    return count


cdef size_t times(size_t count, size_t size) noexcept:
    return min(product(count, size), SIZE_MAX // 2)


cdef size_t plus(size_t count, size_t more) noexcept:
    return count + more if count + more >= count else SIZE_MAX


cdef size_t less(size_t count, size_t fewer) noexcept:
    return count - fewer if count > fewer else 0


@cython.cdivision(True)
cdef size_t blocks(size_t size, size_t block_size) noexcept:
    return size // block_size + (size % block_size != 0) if block_size else 0


@cython.cdivision(True)
cdef size_t pitched(size_t pitch, size_t width, size_t height) noexcept:
    """Return the bytes that rows span. The last row needs no padding."""
    if not width or not height:
        return 0
    if pitch and height - 1 > (SIZE_MAX - width) // pitch:
        return SIZE_MAX
    return pitch * (height - 1) + width


cdef size_t strided(long long count, long long step) noexcept:
    return pitched(step if step > 0 else 0 - <size_t>step, 1, count) if count > 0 else 0


@cython.final
cdef class Length:
    """An expression over a struct's fields or a callback's arguments."""

    # Numbers, names and, after their operands, `@` and a function. What is left is multiplied.
    cdef list steps

    cdef object value(self, dict operands):
        """Return a negative operand as it is."""
        stack = []
        for step in self.steps:
            if type(step) is int or not step.startswith("@"):
                stack.append(step if type(step) is int else operands[step])
                if stack[-1] < 0:
                    return stack[-1]
            elif step == "@pitched":
                stack[-3:] = [pitched(stack[-3], stack[-2], stack[-1])]
            else:
                stack[-2:] = [applied(step, stack[-2], stack[-1])]
        total = stack.pop()
        for factor in stack:
            total = product(total, factor)
        return total


cdef size_t applied(str function, size_t left, size_t right) except? 0:
    if function == "@plus":
        return plus(left, right)
    if function == "@less":
        return less(left, right)
    return product(left, right) if function == "@times" else blocks(left, right)
