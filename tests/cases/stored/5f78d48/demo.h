#include <stddef.h>
typedef enum { CULL_FRONT_BIT = 1, CULL_BACK_BIT = 2 } CullFlagBits;
#define LEVEL_LOW 1
#define LEVEL_HIGH 9
typedef enum { DEMO_OK, DEMO_FAILED, DEMO_TOO_SHORT } result;
result check_even(int number);
const char *result_text(result code);
typedef struct box box;
void box_create(box **made, int size);
void box_grow(box *self, int *size);
void box_destroy(box **self);
const char *greeting(void);
const unsigned char *raw_greeting(void);
void get_name(char *name, int room);
result log_size(int id, size_t *size);
result get_log(int id, char *log);
typedef struct { int x, y; } point;
int checksum(const void *data, size_t size);
int area(point *corner);
int total(const int *numbers, int count);
void shift(point *points, int count);
void scale(const float *factor, float *values, int count);
void squares(int *numbers, int count);
void primes(const int **numbers, int *count);
result running(unsigned *count, int *ids);
typedef struct { unsigned size; int retries; const char *name; point *path; int count; void *log; } config;
typedef struct { int version; float ratio; } tuning;
#define TUNING_INITIALIZER { 3, 0.5f }
int apply(const config *settings, const tuning *how);
typedef struct { int fan; int speed; } fan_query;
typedef struct { int id; int value; } reading;
void fan_speed(fan_query *query);
void read_all(int count, reading *readings);
typedef enum { WIDTH, RATIO } property;
void set_property(property which, const void *value, size_t size);
void get_property(property which, void *value);
void get_properties(int count, const property *which, void **values);
int configure(int count, property *which, void **values);
typedef int (*visitor)(const char *chunk, int bytes, int *skip);
int visit(visitor on_chunk);
int launch(void **arguments);
