// Windows' own assert offers "Ignore", and then returns. This one ends the program, as C's does, so the
// compiler may also rely on what has been asserted.
#include_next <assert.h>

#undef assert
#define assert(claim) ((claim) ? (void)0 : (_assert(#claim, __FILE__, __LINE__), __builtin_abort()))
