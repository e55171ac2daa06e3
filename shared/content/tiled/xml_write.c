// A plain map as TMX.
#include "content/tiled/xml.h"

#include "base/translation.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    TextBuffer *out;
    size_t width; // of the map
    int depth;
    bool unwritable;
} XmlWriter;

static void write_element(XmlWriter *writer, const char *tag, const json_t *object);

static void write_escaped(XmlWriter *writer, const char *text)
{
    static const char special[] = "&<>\"\n\r\t";
    static const char *const escapes[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#10;", "&#13;", "&#9;"};
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found)
            buffer_add_text(writer->out, escapes[found - special]);
        else
            buffer_add(writer->out, text, 1);
        // XML cannot hold U+FFFE, U+FFFF or most control characters, even escaped.
        bool no_character = strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0;
        writer->unwritable |= no_character || (!found && (unsigned char)*text < ' ');
    }
}

static bool is_xml_name(const char *name)
{
    static const char allowed[] = "0123456789-.:_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    bool starts_well = *name && !strchr("0123456789-.:", *name);
    return starts_well && name[strspn(name, allowed)] == '\0';
}

static void write_text_attribute(XmlWriter *writer, const char *name, const char *text)
{
    buffer_add_text(writer->out, " ");
    buffer_add_text(writer->out, name);
    buffer_add_text(writer->out, "=\"");
    write_escaped(writer, text ? text : "");
    buffer_add_text(writer->out, "\"");
}

static void write_attribute(XmlWriter *writer, const char *name, const json_t *value)
{
    TextBuffer text = {0};
    if (json_is_string(value))
        buffer_add_text(&text, json_string_value(value));
    else if (value)
        tiled_write_value(&text, value);
    if (value)
        write_text_attribute(writer, name, text.bytes);
    writer->out->failed |= text.failed;
    free(text.bytes);
}

// A list of numbers, or of points.
static void write_list_attribute(XmlWriter *writer, const char *name, const json_t *list)
{
    TextBuffer text = {0};
    for (size_t at = 0; at < json_array_size(list); at++) {
        const json_t *entry = json_array_get(list, at);
        const json_t *x = json_object_get(entry, "x");
        const json_t *y = json_object_get(entry, "y");
        if (at > 0)
            buffer_add_text(&text, x && y ? " " : ",");
        tiled_write_value(&text, x && y ? x : entry);
        if (x && y) {
            buffer_add_text(&text, ",");
            tiled_write_value(&text, y);
        }
    }
    write_text_attribute(writer, name, text.bytes);
    writer->out->failed |= text.failed;
    free(text.bytes);
}

static void begin_line(XmlWriter *writer, const char *opening, const char *tag)
{
    buffer_add_text(writer->out, "\n");
    for (int depth = 0; depth < writer->depth; depth++)
        buffer_add_text(writer->out, " ");
    buffer_add_text(writer->out, opening);
    buffer_add_text(writer->out, tag);
}

// Returns where the children begin, for end_element.
static size_t begin_children(XmlWriter *writer)
{
    buffer_add_text(writer->out, ">");
    writer->depth++;
    return writer->out->size;
}

static void end_element(XmlWriter *writer, const char *tag, size_t children, bool on_own_line)
{
    writer->depth--;
    if (writer->out->size == children && !writer->out->failed) {
        writer->out->size--;
        buffer_add_text(writer->out, "/>");
        return;
    }
    if (on_own_line) {
        begin_line(writer, "</", tag);
    } else {
        buffer_add_text(writer->out, "</");
        buffer_add_text(writer->out, tag);
    }
    buffer_add_text(writer->out, ">");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void write_unknown(XmlWriter *writer, const json_t *elements)
{
    for (size_t at = 0; at < json_array_size(elements); at++) {
        const json_t *element = json_array_get(elements, at);
        const char *tag = tiled_text(element, "tag");
        const char *name;
        json_t *value;
        writer->unwritable |= !is_xml_name(tag);
        begin_line(writer, "<", tag);
        json_object_foreach (json_object_get(element, "attributes"), name, value) {
            writer->unwritable |= !is_xml_name(name);
            write_attribute(writer, name, value);
        }
        size_t children = begin_children(writer);
        write_unknown(writer, json_object_get(element, UNKNOWN_ELEMENTS));
        write_escaped(writer, tiled_text(element, "text"));
        end_element(writer, tag, children, !*tiled_text(element, "text"));
    }
}

static const char *type_of_value(const json_t *value)
{
    if (json_is_number(value))
        return json_is_integer(value) ? "int" : "float";
    if (json_is_boolean(value))
        return "bool";
    return json_is_object(value) ? "class" : "string";
}

// Gives a property its type and value, and a class its members as further properties.
static void write_value(XmlWriter *writer, json_t *rest)
{
    json_t *value = json_object_get(rest, "value");
    if (!json_object_get(rest, "type") || json_is_object(value))
        json_object_set_new(rest, "type", json_string(type_of_value(value)));
    if (json_is_object(value)) {
        json_t *members = json_array();
        const char *name;
        json_t *member;
        json_object_foreach (value, name, member)
            json_array_append_new(members, json_pack("{ss sO}", "name", name, "value", member));
        json_object_set_new(rest, "properties", members);
    } else if (json_is_array(value) || json_is_null(value)) {
        return;
    } else {
        write_attribute(writer, "value", value);
    }
    json_object_del(rest, "value");
}

// Each of these takes what it writes out of `rest`.
static void write_special_children(XmlWriter *writer, const char *tag, json_t *rest)
{
    if (json_is_string(json_object_get(rest, "image"))) {
        const char *colour = tiled_text(rest, "transparentcolor");
        begin_line(writer, "<", "image");
        write_attribute(writer, "source", json_object_get(rest, "image"));
        if (*colour)
            write_text_attribute(writer, "trans", colour + (*colour == '#'));
        write_attribute(writer, "width", json_object_get(rest, "imagewidth"));
        write_attribute(writer, "height", json_object_get(rest, "imageheight"));
        buffer_add_text(writer->out, "/>");
        static const char *const keys[] = {"image", "transparentcolor", "imagewidth", "imageheight"};
        for (int at = 0; at < COUNT_OF(keys); at++)
            json_object_del(rest, keys[at]);
    }
    if (xml_is(tag, "layer")) {
        begin_line(writer, "<", "data encoding=\"csv\">");
        tiled_write_cells(writer->out, json_object_get(rest, "data"), writer->width);
        buffer_add_text(writer->out, "</data>");
        json_object_del(rest, "data");
    }
    static const char *const shapes[] = {"ellipse", "point", "polygon", "polyline"};
    for (int at = 0; xml_is(tag, "object") && at < COUNT_OF(shapes); at++) {
        const json_t *shape = json_object_get(rest, shapes[at]);
        bool has_points = strncmp(shapes[at], "poly", strlen("poly")) == 0;
        if (has_points ? !json_is_array(shape) : !json_is_true(shape))
            continue;
        begin_line(writer, "<", shapes[at]);
        if (has_points)
            write_list_attribute(writer, "points", shape);
        buffer_add_text(writer->out, "/>");
        json_object_del(rest, shapes[at]);
    }
}

static const char *tag_of(const XmlRule *rule, const json_t *entry)
{
    for (const XmlRule *other = rule; rule->type && other < XML_RULES + XML_RULE_COUNT; other++)
        if (xml_is(other->key, rule->key) && xml_is(other->type, tiled_text(entry, "type")))
            return other->tag;
    return rule->tag;
}

static bool type_is_in_tag(const char *tag)
{
    for (const XmlRule *rule = XML_RULES; rule < XML_RULES + XML_RULE_COUNT; rule++)
        if (rule->type && xml_is(rule->tag, tag))
            return true;
    return xml_is(tag, "map");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void write_children(XmlWriter *writer, const XmlRule *rule, json_t *rest)
{
    const json_t *member = json_object_get(rest, rule->key);
    if (rule->listed ? !json_is_array(member) : !json_is_object(member))
        return;
    size_t wrapped = 0;
    if (rule->wrapper) {
        begin_line(writer, "<", rule->wrapper);
        wrapped = begin_children(writer);
    }
    for (size_t at = 0; at < (rule->listed ? json_array_size(member) : 1); at++) {
        const json_t *entry = rule->listed ? json_array_get(member, at) : member;
        write_element(writer, tag_of(rule, entry), entry);
    }
    if (rule->wrapper)
        end_element(writer, rule->wrapper, wrapped, true);
    json_object_del(rest, rule->key);
}

static void write_attributes(XmlWriter *writer, json_t *rest)
{
    json_t *unknown = json_object();
    const char *name;
    json_t *value;
    json_object_foreach (rest, name, value) {
        bool plain = is_xml_name(name) && !xml_holds_flag(name) && !xml_holds_number(name) &&
                     !xml_is(name, UNKNOWN_FIELDS) && !xml_is(name, "wangid");
        if (json_is_boolean(value) && xml_holds_flag(name))
            write_text_attribute(writer, name, json_is_true(value) ? "1" : "0");
        else if (json_is_array(value) && xml_is(name, "wangid"))
            write_list_attribute(writer, name, value);
        else if (json_is_number(value) ? xml_holds_number(name) : json_is_string(value) && plain)
            write_attribute(writer, name, value);
        else
            json_object_set(unknown, name, value);
    }
    if (json_object_size(unknown) > 0)
        write_attribute(writer, UNKNOWN_FIELDS, unknown);
    json_decref(unknown);
}

// The children are written aside first: what they leave of the object becomes its attributes.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void write_element(XmlWriter *writer, const char *tag, const json_t *object)
{
    json_t *rest = json_copy((json_t *)object);
    begin_line(writer, "<", tag);
    if (xml_is(tag, "property"))
        write_value(writer, rest);
    if (type_is_in_tag(tag))
        json_object_del(rest, "type");

    TextBuffer aside = {0};
    XmlWriter inner = {.out = &aside, .width = writer->width, .depth = writer->depth + 1};
    bool is_text = xml_is(tag, "text");
    if (is_text) {
        write_escaped(&inner, tiled_text(rest, "text"));
        json_object_del(rest, "text");
    }
    write_special_children(&inner, tag, rest);
    for (const XmlRule *rule = XML_RULES; rule < XML_RULES + XML_RULE_COUNT; rule++)
        if (!rule->parent || xml_is(rule->parent, tag))
            write_children(&inner, rule, rest);
    if (json_is_array(json_object_get(rest, UNKNOWN_ELEMENTS))) {
        write_unknown(&inner, json_object_get(rest, UNKNOWN_ELEMENTS));
        json_object_del(rest, UNKNOWN_ELEMENTS);
    }

    write_attributes(writer, rest);
    size_t children = begin_children(writer);
    buffer_add(writer->out, aside.bytes ? aside.bytes : "", aside.size);
    end_element(writer, tag, children, !is_text);
    writer->unwritable |= inner.unwritable || inner.depth >= TILED_NESTING_LIMIT || !json_is_object(object);
    writer->out->failed |= aside.failed;
    free(aside.bytes);
    json_decref(rest);
}

bool tiled_write_xml(const json_t *map, TextBuffer *out, Error *error)
{
    XmlWriter writer = {.out = out, .width = (size_t)json_integer_value(json_object_get(map, "width"))};
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    write_element(&writer, "map", map);
    buffer_add_text(out, "\n");
    return !writer.unwritable ||
           error_set(error,
                     TR("holds something that TMX cannot, such as a control character; save it as .tmj"));
}
