#include "term/keyboard.h"

#include <poll.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

enum { CAPACITY = 4096 };

static unsigned char bytes[CAPACITY];
static int start, end;

static bool read_more(int wait_ms) {
    memmove(bytes, bytes + start, (size_t)(end - start));
    end -= start;
    start = 0;

    struct pollfd wanted = {.fd = STDIN_FILENO, .events = POLLIN};
    if (end == CAPACITY || poll(&wanted, 1, wait_ms) <= 0)
        return false;
    const ssize_t got = read(STDIN_FILENO, bytes + end, (size_t)(CAPACITY - end));
    if (got > 0)
        end += (int)got;
    return got > 0;
}

int keyboard_peek(int ahead, int wait_ms) {
    while (keyboard_held() <= ahead)
        if (!read_more(wait_ms))
            return NO_BYTE;
    return bytes[start + ahead];
}

int keyboard_take(int wait_ms) {
    const int byte = keyboard_peek(0, wait_ms);
    if (byte != NO_BYTE)
        start++;
    return byte;
}

void keyboard_drop(int count) {
    start += count;
}

int keyboard_held(void) {
    return end - start;
}
