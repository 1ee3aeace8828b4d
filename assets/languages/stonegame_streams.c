/* For C and C++: a program that turns to its author's files keeps to the standard streams. */
#include <stdio.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's are reserved
FILE *freopen(const char *path, const char *mode, FILE *stream) {
    (void)path;
    (void)mode;
    return stream;
}
