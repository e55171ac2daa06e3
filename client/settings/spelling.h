// The ways that people write a switch, a number or a key.
#pragma once

#include "input/key_bindings.h"

// Capitals, spaces, '-' and '_' make no difference.
bool spelt_alike(const char *one, const char *other);

// Each is false, and leaves the value alone, for what it cannot read.
bool spelling_read_switch(const char *text, bool *on);
// A percentage may be "80", "80%" or "0.8".
bool spelling_read_number(const char *text, bool percent, int32_t *number);
// A key goes by its place on a US keyboard, so that the file means the same under any layout.
bool spelling_read_control(const char *text, Device device, int *control);
void spelling_of_control(Device device, int control, char *text, size_t size);
