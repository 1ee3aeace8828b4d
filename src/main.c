/* The entry point. It is alone here so that the tests can link everything else. */
#include "cli/cli.h"

int main(int argc, char **argv) {
    return cli_main(argc, argv);
}
