// Text that grows, and a map written into it as JSON that a person can read and compare.
#include "data/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

void scroll_add(Scroll *scroll, const char *bytes, size_t size)
{
    if (scroll->size + size >= scroll->room && !scroll->failed) {
        size_t room = 2 * (scroll->size + size) + 64;
        char *grown = realloc(scroll->bytes, room);
        scroll->failed = !grown;
        scroll->bytes = grown ? grown : scroll->bytes;
        scroll->room = grown ? room : scroll->room;
    }
    if (scroll->failed)
        return;
    memcpy(scroll->bytes + scroll->size, bytes, size);
    scroll->size += size;
    scroll->bytes[scroll->size] = '\0';
}

void scroll_text(Scroll *scroll, const char *text)
{
    scroll_add(scroll, text, strlen(text));
}

void scroll_integer(Scroll *scroll, json_int_t number)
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
    scroll_add(scroll, first, (size_t)(digits + sizeof digits - first));
}

static int add_dumped(const char *bytes, size_t size, void *scroll)
{
    scroll_add(scroll, bytes, size);
    return 0;
}

static void add_scalar(Scroll *scroll, const json_t *value)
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
    scroll->failed |= json_dump_callback(value, add_dumped, scroll, flags) != 0;
}

static void add_key(Scroll *scroll, const char *key)
{
    json_t *text = json_string(key);
    add_scalar(scroll, text);
    json_decref(text);
    scroll_text(scroll, ": ");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
void scroll_value(Scroll *scroll, const json_t *value)
{
    const char *comma = "";
    const char *key;
    json_t *member;
    if (json_is_integer(value)) {
        scroll_integer(scroll, json_integer_value(value));
    } else if (json_is_array(value)) {
        scroll_text(scroll, "[");
        for (size_t at = 0; at < json_array_size(value); at++, comma = ", ") {
            scroll_text(scroll, comma);
            scroll_value(scroll, json_array_get(value, at));
        }
        scroll_text(scroll, "]");
    } else if (json_is_object(value)) {
        scroll_text(scroll, "{");
        json_object_foreach ((json_t *)value, key, member) {
            scroll_text(scroll, comma);
            add_key(scroll, key);
            scroll_value(scroll, member);
            comma = ", ";
        }
        scroll_text(scroll, "}");
    } else {
        add_scalar(scroll, value);
    }
}

void scroll_cells(Scroll *scroll, const json_t *cells, size_t width)
{
    for (size_t at = 0, count = json_array_size(cells); at < count; at++) {
        if (at > 0)
            scroll_add(scroll, ",", 1);
        if (width > 0 && at % width == 0)
            scroll_add(scroll, "\n", 1);
        scroll_value(scroll, json_array_get(cells, at));
    }
    scroll_add(scroll, "\n", 1);
}

static void new_line(Scroll *out, int depth)
{
    scroll_text(out, "\n");
    while (depth-- > 0)
        scroll_text(out, "  ");
}

// The map or a layer: a line for each member, for each entry of a list, and for each row of tiles.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void add_spread(Scroll *out, const json_t *object, size_t width, int depth)
{
    const char *before = "{";
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member) {
        scroll_text(out, before);
        before = ",";
        new_line(out, depth + 1);
        add_key(out, key);
        if (json_array_size(member) == 0) {
            scroll_value(out, member);
            continue;
        }
        scroll_text(out, "[");
        if (strcmp(key, "data") == 0) {
            scroll_cells(out, member, width);
            scroll_text(out, "]");
            continue;
        }
        bool layers = strcmp(key, "layers") == 0 && depth <= 2 * STAGE_GROUP_DEPTH_LIMIT;
        for (size_t at = 0; at < json_array_size(member); at++) {
            const json_t *entry = json_array_get(member, at);
            scroll_text(out, at ? "," : "");
            new_line(out, depth + 2);
            if (layers && json_object_size(entry) > 0)
                add_spread(out, entry, width, depth + 2);
            else
                scroll_value(out, entry);
        }
        new_line(out, depth + 1);
        scroll_text(out, "]");
    }
    new_line(out, depth);
    scroll_text(out, json_object_size(object) ? "}" : "{}");
}

void tiled_write_json(const json_t *map, Scroll *out)
{
    add_spread(out, map, (size_t)json_integer_value(json_object_get(map, "width")), 0);
    scroll_text(out, "\n");
}
