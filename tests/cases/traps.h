/* Declarations that are easy to bind wrongly. tests/codegen/lower/test_awkward_declarations.py has the C. */
#include <stddef.h>

typedef size_t (*reader)(char *buffer, size_t size, size_t nmemb);
struct point { int x, y; };
struct hooks { void (*on_text)(const char *s, int len); };

void write_twice(size_t (*write)(const char *ptr, size_t size, size_t nmemb));
void visit_file(void (*visit)(const char *name, long size));
void run_hook(struct hooks *hooks, int len);
int read_all(reader read);
int exchange(int (*ask)(const short *items, int n, double *result, int *counter, char *text));
size_t length_of(const char *(*name)(void));
int descend(int (*next)(int), int depth);
void block_in_thread(void (*wait)(void));

float first_float(const float *values);
int first_int(const int *values);
int first_byte(const unsigned char *values);
struct signal { const float *samples; };

struct outer { struct point at; };
const struct outer *constant(void);
void move(struct point *point);
int x_of(const struct point *point);

struct packet { unsigned length; char data[]; };
struct unsized { int n; int items[]; };
struct packet *packet(void);

struct callback;
struct callback *new_callback(void);
typedef enum { FINE, SHORT } outcome;
outcome count(int *needed);
int checked(void);
int a$b(void);
int with_dollar(int a$b);

typedef union { int *number; long *wide; } either __attribute__((transparent_union));
typedef union { struct { float x, y; } floats; long bits; } mixed __attribute__((transparent_union));
int of_either(either value);
int of_mixed(mixed value);
int versioned(void);
__asm__(".symver versioned,versioned@V1");

typedef struct __attribute__((aligned(16))) { double re, im; } pair;
pair conjugate(pair value);

typedef struct job job;
job *start(const void *data);
int peek(job *job);
void stop(job *job);
