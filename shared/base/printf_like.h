// Has the compiler check a function's format and arguments.
#pragma once

#include <stdio.h>

// To MinGW, "printf" means Microsoft's, which lacks %zu. The game is linked with MinGW's own.
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(text, first) __attribute__((format(__MINGW_PRINTF_FORMAT, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif
