// How Tiled's XML answers to its JSON. Reading and writing share these tables.
#pragma once

#include "content/tiled/tiled.h"

// What one syntax has no place for is kept whole in the other, under these names.
#define UNKNOWN_ELEMENTS "xml"
#define UNKNOWN_FIELDS "json"

typedef struct {
    const char *parent; // NULL for any
    const char *tag;
    const char *key;     // in the parent's object
    bool listed;         // the key holds a list of them
    const char *wrapper; // an element around the whole list
    const char *type;    // the "type" that JSON gives it
} XmlRule;

enum { XML_RULE_COUNT = 26 };
// In the order that Tiled writes them.
extern const XmlRule XML_RULES[XML_RULE_COUNT];

bool xml_holds_number(const char *attribute);
bool xml_holds_flag(const char *attribute);
bool xml_is(const char *a, const char *b);
