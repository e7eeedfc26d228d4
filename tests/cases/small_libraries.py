"""Small C libraries that are easy to bind wrongly.

Each is a header, its C, overrides, and Python that passes when the binding is right.
"""

# ruff: noqa: E501
CASES = {
    "callback_data_with_a_size": (
        "void feed(void (*take)(const char *data, int size));",
        r'void feed(void (*take)(const char *, int)) { take("a\0bcdef", 3); }',
        "",
        r"seen = []; m.feed(lambda data, size: seen.append(data)); assert seen == [b'a\0b'], seen",
    ),
    "doubles_for_floats": (
        "float first(const float *values);",
        "float first(const float *values) { return values[0]; }",
        "",
        "assert m.first(array('f', [2])) == 2 and raises(TypeError, m.first, array('d', [2]))\n"
        "assert raises(TypeError, m.first, ctypes.c_double(2)) and raises(ValueError, m.first, 2)",
    ),
    "struct_named_as_a_core_type": (
        "struct address { int zip, number; }; struct user { void *data; }; struct user make(void);",
        "struct user make(void) { return (struct user){(void *)0x1234}; }",
        "",
        "assert m.make().data == 0x1234",
    ),
    "tag_and_typedef_of_one_name": (
        "struct item { double weight; }; typedef struct { int count; } item; item make(void);",
        "item make(void) { return (item){7}; }",
        "",
        "assert m.make().count == 7",
    ),
    "bool_that_is_an_enum": (
        "typedef enum { false, true } bool; struct set { bool on[3]; }; struct set get(void);",
        "struct set get(void) { return (struct set){{true, true, true}}; }",
        "",
        "assert m.get().on == [1, 1, 1]",
    ),
    "alignment_on_a_typedef": (
        "typedef struct { float v[4]; } vec __attribute__((aligned(32))); int off(void *p);",
        "int off(void *p) { return (unsigned long)p % 32; }",
        "",
        "assert not any(map(m.off, [m.vec() for _ in range(50)]))",
    ),
    "negative_enum_in_bits": (
        "enum level { LOW = -100, MID = 0, HIGH }; struct bits { enum level at : 8; };"
        "struct bits low(void);",
        "struct bits low(void) { return (struct bits){LOW}; }",
        "",
        "assert m.low().at == -100 and m.bits(at=m.level.LOW).at == -100",
    ),
    "nameless_bits_by_value": (
        "struct s { double d; float f; int : 32; }; float get(struct s v);",
        "float get(struct s v) { return v.f; }",
        "",
        "assert unbound('get') or m.get(m.s(d=1, f=2.5)) == 2.5",
    ),
    "another_calling_convention": (
        "__attribute__((ms_abi)) int sub(int a, int b);",
        "__attribute__((ms_abi)) int sub(int a, int b) { return a - b; }",
        "",
        "assert unbound('sub') or m.sub(50, 8) == 42",
    ),
    "flexible_array": (
        "struct row { int n; int items[]; }; struct row *get(void);",
        "static struct row r = {2, {5, 6}}; struct row *get(void) { return &r; }",
        "fields: {row: {items: {role: array, count: n}}}",
        "assert m.get().items == [5, 6]",
    ),
    "const_result": (
        "struct info { int version; }; const struct info *get(void);",
        "static const struct info i = {1}; const struct info *get(void) { return &i; }",
        "",
        "assert raises(Exception, setattr, m.get(), 'version', 2)",
    ),
    "short_buffers": (
        "int last(int a[static 4]); int row(int (*a)[4]); void wide(long double *p);",
        "int last(int a[static 4]) { return 0; } int row(int (*a)[4]) { return 0; }"
        "void wide(long double *p) {}",
        "",
        "assert all(raises(ValueError, f, bytearray(4)) for f in (m.last, m.row, m.wide))",
    ),
    "names_that_collide": (
        "int g(int arg1, int); struct span { int from, from_; }; int both(struct span s);",
        "int g(int a, int b) { return a - b; } int both(struct span s) { return s.from + s.from_; }",
        "",
        "assert m.g(10, 3) == 7\ns = m.span()\n"
        "for name in dir(s):\n    if name.startswith('from'): setattr(s, name, 1)\n"
        "assert m.both(s) == 2",
    ),
    "global_variable": (
        "extern int counter; int get(void);",
        "int counter = 4; int get(void) { return counter; }",
        "",
        "assert unbound('counter') or m.counter == 4",
    ),
    "memory_that_a_handle_keeps": (
        "typedef struct job job; typedef enum { OK, BUSY } rc;"
        "rc start(job **j, const long *items, int n); rc more(job *j, const long *items, int n);"
        "rc stop(job *j, int force); long first(job *j);",
        "struct job { const long *items; } one;"
        "rc start(job **j, const long *items, int n) { one.items = items; *j = &one; return OK; }"
        "rc more(job *j, const long *items, int n) { return OK; }"
        "rc stop(job *j, int force) { return force ? OK : BUSY; }"
        "long first(job *j) { return j->items[0]; }",
        "status: rc\nretain_for: {start: j, more: j}\nrelease_with: {stop: j}\nparameters:\n"
        "  start: {j: out, items: {role: array, count: n}}\n  more: {items: {role: array, count: n}}",
        "j = m.checked.start([42] * 100, 100)\n"
        "m.more(j, [1] * 100, 100), m.stop(j, 0), m.more(j, [7] * 100, 100)\n"
        "assert m.first(j) == 42",
    ),
    "callback_from_a_finalizer_at_exit": (
        "int call(int (*f)(int), int x);",
        "int call(int (*f)(int), int x) { return f(x); }",
        "",
        "class Late:\n"
        "    def __del__(self, call=m.call, abs=abs, end=os._exit): end(call(abs, -7) != 7)\n"
        "m.call(abs, 1); late = Late()",
    ),
    "callback_that_returns_a_struct": (
        "struct item { int v; }; int ask(struct item *(*f)(void));",
        "int ask(struct item *(*f)(void)) { struct item *i = f(); return i ? i->v : -1; }",
        "",
        "item = m.item(v=31); assert m.ask(lambda: item) == 31",
    ),
    "handle_in_a_ctypes_pointer": (
        "typedef struct db db; void db_open(db **out); int db_use(db *d);",
        "struct db { int v; } one = {7}; void db_open(db **out) { *out = &one; }"
        "int db_use(db *d) { return d->v; }",
        "",
        "d = ctypes.c_void_p(); m.db_open(d); assert m.db_use(d) == 7",
    ),
    "structs_in_a_long_chain": (
        "".join(f"struct s{n} {{ struct s{n + 1} *next; }};" for n in range(400))
        + "int f(struct s0 *s);",
        "int f(struct s0 *s) { return 1; }",
        "",
        "assert m.f(m.s0()) == 1",
    ),
    "bytes_in_a_text_constant": (
        '#define MAGIC "\\x89P\\0G"\nint f(void);',
        "int f(void) { return 1; }",
        "",
        r"assert m.MAGIC == b'\x89P\0G'",
    ),
}
