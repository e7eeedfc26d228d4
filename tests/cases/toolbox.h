/* What real headers hold. toolbox.c is its library. */
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <time.h>

#define BOX_TITLE "a \"box\"\n"
#define BOX_RATIO 2.5f
#define box_renamed box_renamed_v2

typedef enum { BOX_OK = 1, BOX_EMPTY = 0, BOX_BROKEN = -3 } box_status;
typedef uint16_t box_id;
typedef struct box box;
typedef struct { float x, y; } box_point;
typedef struct { double weight; int count; } box_mixed;
typedef struct { double values[5]; } box_large;
typedef struct { unsigned low : 3; int signed_bits : 5; bool on : 1; ssize_t size; bool done; } box_bits;
typedef int (*box_visitor)(void *data, const char *text, double number, box_status status);

void box_nothing(void);
int box_nameless(int, long);
int box_sum(const int values[3]);
int box_renamed(void);
bool box_not(bool value);
ssize_t box_negate(ssize_t value);
box_id box_next(box_id id);
box_point box_flip(box_point point);
box_mixed box_double(box_mixed mixed);
box_large box_reverse(box_large large);
int box_read_bits(const box_bits *bits);
box_point *box_origin(void);
const char *box_name(int known);
box *box_new(int wanted);
box_status box_take(box *from, int *value);
box_status box_fill(void *buffer, size_t size);
time_t box_seconds(const struct timespec *time);
int box_visit(box_visitor visitor, void *data);
void box_later(void (*function)(int));
void box_run_in_a_thread(void);
void box_call_for_ever(void (*function)(int));
int box_missing(void);
int box_format(const char *format, ...);
static inline int box_inline(void) { return 1; }
long double box_precise(void);
