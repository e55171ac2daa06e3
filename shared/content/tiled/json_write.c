// A map as JSON that a person can read and compare: jansson would put each tile on a line of its own.
#include "content/tiled/tiled.h"

#include <string.h>

// By hand, since a map may have millions of cells.
static void add_integer(TextBuffer *out, json_int_t number)
{
    char digits[24];
    char *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        *--first = '-';
    buffer_add(out, first, (size_t)(digits + sizeof digits - first));
}

static int add_dumped(const char *bytes, size_t size, void *out)
{
    buffer_add(out, bytes, size);
    return 0;
}

static void add_scalar(TextBuffer *out, const json_t *value)
{
    size_t flags = JSON_ENCODE_ANY;
    if (json_is_real(value)) {
        // Fewer digits where they say the same, so that 0.1 stays 0.1.
        char digits[40];
        size_t size = json_dumpb(value, digits, sizeof digits, flags | JSON_REAL_PRECISION(15));
        json_t *read_back = json_loadb(digits, size, JSON_DECODE_ANY, NULL);
        flags |= json_equal(read_back, value) ? JSON_REAL_PRECISION(15) : 0;
        json_decref(read_back);
    }
    out->failed |= json_dump_callback(value, add_dumped, out, flags) != 0;
}

static void add_key(TextBuffer *out, const char *key)
{
    json_t *text = json_string(key);
    add_scalar(out, text);
    json_decref(text);
    buffer_add_text(out, ": ");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
void tiled_write_value(TextBuffer *out, const json_t *value)
{
    const char *comma = "";
    const char *key;
    json_t *member;
    if (json_is_integer(value)) {
        add_integer(out, json_integer_value(value));
    } else if (json_is_array(value)) {
        buffer_add_text(out, "[");
        for (size_t at = 0; at < json_array_size(value); at++, comma = ", ") {
            buffer_add_text(out, comma);
            tiled_write_value(out, json_array_get(value, at));
        }
        buffer_add_text(out, "]");
    } else if (json_is_object(value)) {
        buffer_add_text(out, "{");
        json_object_foreach ((json_t *)value, key, member) {
            buffer_add_text(out, comma);
            add_key(out, key);
            tiled_write_value(out, member);
            comma = ", ";
        }
        buffer_add_text(out, "}");
    } else {
        add_scalar(out, value);
    }
}

void tiled_write_cells(TextBuffer *out, const json_t *cells, size_t width)
{
    for (size_t at = 0, count = json_array_size(cells); at < count; at++) {
        if (at > 0)
            buffer_add(out, ",", 1);
        if (width > 0 && at % width == 0)
            buffer_add(out, "\n", 1);
        tiled_write_value(out, json_array_get(cells, at));
    }
    buffer_add(out, "\n", 1);
}

static void new_line(TextBuffer *out, int depth)
{
    buffer_add_text(out, "\n");
    while (depth-- > 0)
        buffer_add_text(out, "  ");
}

// The map or a layer: a line for each member, for each entry of a list, and for each row of tiles.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void add_spread(TextBuffer *out, const json_t *object, size_t width, int depth)
{
    const char *before = "{";
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member) {
        buffer_add_text(out, before);
        before = ",";
        new_line(out, depth + 1);
        add_key(out, key);
        if (json_array_size(member) == 0) {
            tiled_write_value(out, member);
            continue;
        }
        buffer_add_text(out, "[");
        if (strcmp(key, "data") == 0) {
            tiled_write_cells(out, member, width);
            buffer_add_text(out, "]");
            continue;
        }
        bool layers = strcmp(key, "layers") == 0 && depth <= 2 * STAGE_GROUP_DEPTH_LIMIT;
        for (size_t at = 0; at < json_array_size(member); at++) {
            const json_t *entry = json_array_get(member, at);
            buffer_add_text(out, at ? "," : "");
            new_line(out, depth + 2);
            if (layers && json_object_size(entry) > 0)
                add_spread(out, entry, width, depth + 2);
            else
                tiled_write_value(out, entry);
        }
        new_line(out, depth + 1);
        buffer_add_text(out, "]");
    }
    new_line(out, depth);
    buffer_add_text(out, json_object_size(object) ? "}" : "{}");
}

void tiled_write_json(const json_t *map, TextBuffer *out)
{
    add_spread(out, map, (size_t)json_integer_value(json_object_get(map, "width")), 0);
    buffer_add_text(out, "\n");
}
