// Printing into memory.
#pragma once

#include "base/files.h"

#include <stdio.h>

// NULL if there is no memory. `into` must stay where it is until the stream is closed.
FILE *memory_stream_open(Blob *into);
// Takes NULL. If it is true, `into` holds what was printed; either way blob_free follows.
bool memory_stream_close(FILE *stream, Blob *into);
