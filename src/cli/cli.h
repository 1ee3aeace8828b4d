#pragma once

/* Runs one command line and returns the exit code. */
int cli_main(int argc, char **argv);
