// Tiled's JSON (TMJ, TSJ and TJ): read within limits, and written so that a person can read and compare it.
// jansson would put each tile on a line of its own.
#include "content/tiled/tiled.h"

#include "base/translation.h"

#include <string.h>

// An element of XML becomes a list and an object.
enum { JSON_NESTING_LIMIT = 4 * TILED_NESTING_LIMIT };

JsonMeasure tiled_measure_json(const char *bytes, size_t size)
{
    int depth = 0;
    int nodes = 0;
    bool quoted = false;
    for (size_t at = 0; at < size && depth <= JSON_NESTING_LIMIT && nodes <= TILED_NODE_LIMIT; at++) {
        if (bytes[at] == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += bytes[at] == '\\';
        } else if (bytes[at] == '[' || bytes[at] == '{') {
            depth++;
            nodes++;
        } else if (bytes[at] == ']' || bytes[at] == '}') {
            depth--;
        }
    }
    return (JsonMeasure){nodes, depth > JSON_NESTING_LIMIT};
}

// A list or an object costs far more memory than its two bytes, so they are counted before any is made.
json_t *tiled_parse_json(const char *name, const char *bytes, size_t size, Error *error)
{
    JsonMeasure measure = tiled_measure_json(bytes, size);
    if (measure.too_deep)
        error_set(error, TR("nests past the limit of %d deep"), JSON_NESTING_LIMIT);
    else if (measure.nodes > TILED_NODE_LIMIT)
        error_set(error, TR("is past the limit of %d elements"), TILED_NODE_LIMIT);
    else
        return document_parse(name, bytes, size, error);
    error_at(error, "%s", name);
    return NULL;
}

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
    text_buffer_add_bytes(out, first, (size_t)(digits + sizeof digits - first));
}

static int add_dumped(const char *bytes, size_t size, void *out)
{
    text_buffer_add_bytes(out, bytes, size);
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
    text_buffer_add(out, ": ");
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
        text_buffer_add(out, "[");
        for (size_t at = 0; at < json_array_size(value); at++, comma = ", ") {
            text_buffer_add(out, comma);
            tiled_write_value(out, json_array_get(value, at));
        }
        text_buffer_add(out, "]");
    } else if (json_is_object(value)) {
        text_buffer_add(out, "{");
        json_object_foreach ((json_t *)value, key, member) {
            text_buffer_add(out, comma);
            add_key(out, key);
            tiled_write_value(out, member);
            comma = ", ";
        }
        text_buffer_add(out, "}");
    } else {
        add_scalar(out, value);
    }
}

void tiled_write_cells(TextBuffer *out, const json_t *cells, size_t width)
{
    for (size_t at = 0, count = json_array_size(cells); at < count; at++) {
        if (at > 0)
            text_buffer_add_bytes(out, ",", 1);
        if (width > 0 && at % width == 0)
            text_buffer_add_bytes(out, "\n", 1);
        tiled_write_value(out, json_array_get(cells, at));
    }
    text_buffer_add_bytes(out, "\n", 1);
}

static void new_line(TextBuffer *out, int depth)
{
    text_buffer_add(out, "\n");
    while (depth-- > 0)
        text_buffer_add(out, "  ");
}

// The map or a layer: a line for each member, for each entry of a list, and for each row of tiles.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void add_spread(TextBuffer *out, const json_t *object, size_t width, int depth)
{
    const char *before = "{";
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member) {
        text_buffer_add(out, before);
        before = ",";
        new_line(out, depth + 1);
        add_key(out, key);
        if (json_array_size(member) == 0) {
            tiled_write_value(out, member);
            continue;
        }
        text_buffer_add(out, "[");
        if (strcmp(key, "data") == 0) {
            tiled_write_cells(out, member, width);
            text_buffer_add(out, "]");
            continue;
        }
        bool layers = strcmp(key, "layers") == 0 && depth <= 2 * STAGE_GROUP_DEPTH_LIMIT;
        for (size_t at = 0; at < json_array_size(member); at++) {
            const json_t *entry = json_array_get(member, at);
            text_buffer_add(out, at ? "," : "");
            new_line(out, depth + 2);
            if (layers && json_object_size(entry) > 0)
                add_spread(out, entry, width, depth + 2);
            else
                tiled_write_value(out, entry);
        }
        new_line(out, depth + 1);
        text_buffer_add(out, "]");
    }
    new_line(out, depth);
    text_buffer_add(out, json_object_size(object) ? "}" : "{}");
}

void tiled_write_json(const json_t *map, TextBuffer *out)
{
    add_spread(out, map, (size_t)json_integer_value(json_object_get(map, "width")), 0);
    text_buffer_add(out, "\n");
}
