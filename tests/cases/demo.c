/* The library of docs/overrides.md and overrides-examples.md, whose blocks make up its header. */
#include <stdlib.h>
#include <string.h>
#include "demo.h"

struct box { int size; };
static int width;
static float ratio;

result check_even(int number) { return number % 2 ? DEMO_FAILED : DEMO_OK; }
const char *result_text(result code) { return "it is odd"; }

void box_create(box **made, int size) { (*made = malloc(sizeof(box)))->size = size; }
void box_grow(box *self, int *size) { *size = self->size += *size; }
void box_destroy(box **self) { free(*self), *self = NULL; }

const char *greeting(void) { return "hello"; }
const unsigned char *raw_greeting(void) { return (const unsigned char *)"hello"; }
void get_name(char *name, int room) { strncpy(name, "demo", room); }
result log_size(int id, size_t *size) { return *size = sizeof "fine", DEMO_OK; }
result get_log(int id, char *log) { return strcpy(log, "fine"), DEMO_OK; }

int checksum(const void *data, size_t size) { return size ? *(const char *)data : 0; }
int area(point *corner) { return corner->x * corner->y; }
int total(const int *numbers, int count) { return count ? *numbers + total(numbers + 1, count - 1) : 0; }
void shift(point *points, int count) { while (count--) points[count].x++; }
void scale(const float *factor, float *values, int count) { while (count--) values[count] *= *factor; }

void squares(int *numbers, int count) { while (count--) numbers[count] = count * count; }
void primes(const int **numbers, int *count) {
    static const int own[] = {2, 3, 5};
    *numbers = own, *count = 3;
}
result running(unsigned *count, int *ids) {
    if (*count < 2) return *count = 2, DEMO_TOO_SHORT;
    return *count = 2, ids[0] = 7, ids[1] = 8, DEMO_OK;
}

void fan_speed(fan_query *query) { query->speed = 1000 * query->fan; }
void read_all(int count, reading *readings) { while (count--) readings[count].value = 10 * readings[count].id; }

void set_property(property which, const void *value, size_t size) {
    memcpy(which == WIDTH ? (void *)&width : &ratio, value, size);
}
void get_property(property which, void *value) { memcpy(value, which == WIDTH ? (void *)&width : &ratio, 4); }
void get_properties(int count, const property *which, void **values) {
    while (count--) get_property(which[count], values[count]);
}
int configure(int count, property *which, void **values) { return (long)values[0]; }

int visit(visitor on_chunk) {
    int skip, length = on_chunk("abcdef", 3, &skip);
    return length + skip;
}
int launch(void **arguments) { return *(int *)arguments[0] / *(float *)arguments[1]; }
long sum_of(property which, const void *values, int count) {
    return count ? *(const int *)values + sum_of(which, (const int *)values + 1, count - 1) : 0;
}

struct plot { const float *values; };
void plot_create(plot **made, const float *values) { plot_set_values(*made = malloc(sizeof **made), values); }
void plot_set_values(plot *self, const float *values) { self->values = values; }
void plot_destroy(plot *self) { free(self); }
