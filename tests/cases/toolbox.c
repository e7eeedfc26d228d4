#include <pthread.h>
#include <string.h>

#include "toolbox.h"

struct box { int left; };
static box the_box;
static box_point origin = {1, 2};
static void (*pending)(int);

void box_nothing(void) {}
int box_nameless(int first, long second) { return first - second; }
int box_sum(const int values[3]) { return values[0] + values[1] + values[2]; }
int box_renamed(void) { return 2; }
bool box_not(bool value) { return !value; }
ssize_t box_negate(ssize_t value) { return -value; }
box_id box_next(box_id id) { return id + 1; }
box_point box_flip(box_point point) { return (box_point){point.y, point.x}; }
box_mixed box_double(box_mixed mixed) { return (box_mixed){2 * mixed.weight, 2 * mixed.count}; }
box_large box_reverse(box_large large) {
    box_large result;
    for (int index = 0; index < 5; index++) result.values[index] = large.values[4 - index];
    return result;
}
int box_read_bits(const box_bits *bits) { return bits->low * 1000 + bits->signed_bits * 10 + bits->on; }
box_point *box_origin(void) { return &origin; }
const char *box_name(int known) { return known ? "box" : 0; }
box *box_new(int wanted) { return (the_box.left = wanted) ? &the_box : 0; }
box_status box_take(box *from, int *value) {
    if (!from) return BOX_BROKEN;
    return from->left ? (*value = from->left--, BOX_OK) : BOX_EMPTY;
}
box_status box_fill(void *buffer, size_t size) { return memset(buffer, 'x', size), BOX_OK; }
time_t box_seconds(const struct timespec *time) { return time->tv_sec; }
int box_visit(box_visitor visitor, void *data) { return visitor(data, "text", 1.5, BOX_BROKEN); }
void box_later(void (*function)(int)) { pending = function; }

static void *run(void *for_ever) {
    do pending(7); while (for_ever);
    return 0;
}

void box_run_in_a_thread(void) {
    pthread_t thread;
    if (!pthread_create(&thread, 0, run, 0)) pthread_join(thread, 0);
}

void box_call_for_ever(void (*function)(int)) {
    pthread_t thread;
    pending = function;
    pthread_create(&thread, 0, run, &pending);
}
