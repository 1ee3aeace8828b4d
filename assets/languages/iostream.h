/* The header of compilers from before namespaces, which some courses still use. */
#pragma once

#include <stdio.h>

#ifdef __cplusplus
#include <iostream>
using namespace std;
#endif
