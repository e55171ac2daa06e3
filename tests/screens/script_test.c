#include "screens/scene/script.h"
#include "support/testing.h"

#include <string.h>

static Script *parse(const char *text, const Run *run, Error *error)
{
    Script *script = test_malloc(sizeof *script);
    Blob source;
    assert_true(blob_copy(text, strlen(text), &source, error));
    bool parsed = script_parse("try.lua", &source, run, script, error);
    blob_free(&source);
    if (!parsed)
        assert_int_equal(script->count, 0);
    return script;
}

static void assert_refused(const char *text, const char *place, const char *cause)
{
    Error error = {0};
    test_free(parse(text, &(Run){0}, &error));
    if (strncmp(error.text, place, strlen(place)) != 0 || !strstr(error.text, cause))
        fail_msg("\"%s\" gave \"%s\"", text, error.text);
}

static void a_script_chooses_its_lines_by_the_run(void **unused)
{
    (void)unused;
    const char *text = "place('tansy', 100)\nif run.jeers > 10 then\nsay('tansy', 'Sorry.')\nend";
    Error error = {0};
    Script *jeered = parse(text, &(Run){.jeers = 20}, &error);
    Script *spared = parse(text, &(Run){0}, &error);
    assert_int_equal(spared->count, 1);
    assert_int_equal(jeered->count, 2);
    assert_string_equal(jeered->directions[1].words, "Sorry.");
    assert_int_equal(jeered->directions[1].line, 3);
    test_free(jeered);
    test_free(spared);
}

static void a_script_that_fails_is_named_with_its_line(void **unused)
{
    (void)unused;
    assert_refused("wait(1)\nif then", "try.lua:2: ", "near 'then'");
    assert_refused("\n\nsing('tansy')", "try.lua:3: ", "sing");
    assert_refused("\nsay('tansy', 'Hello.')", "try.lua:2: ", "'tansy' has not been placed");
    assert_refused("place('tansy', 0/0)", "try.lua:1: ", "not from");
    assert_refused("set('../sea')", "try.lua:1: ", "plain");
    assert_refused("aside('')", "try.lua:1: ", "empty");
    assert_refused("local s = 'long'\nfor i = 1, 6 do s = s .. s end\naside(s)", "try.lua:3: ", "too long");
    assert_refused("for i = 1, 9 do place('p' .. i, 0) end", "try.lua:1: ", "at most 8 puppets");
}

static void a_script_that_never_ends_is_stopped_at_its_line(void **unused)
{
    (void)unused;
    assert_refused("wait(1)\nwhile true do end", "try.lua:2: ", "does not end");
    assert_refused("\nlocal function again() return again() end again()", "try.lua:2: ", "does not end");
    assert_refused("\nwhile true do aside('Again.') end", "try.lua:2: ", "at most 160 directions");
    assert_refused("local s = 'x'\nwhile true do s = s .. s end", "try.lua:2: ", "memory");
}

static void a_script_has_no_library_and_must_be_text(void **unused)
{
    (void)unused;
    assert_refused("io.write('x')", "try.lua:1: ", "global 'io'");
    assert_refused("pcall(wait, 1)", "try.lua:1: ", "global 'pcall'");
    assert_refused("local s = ('x'):rep(9)", "try.lua:1: ", "index a string");
    assert_refused("\x1bLua", "try.lua:1: ", "binary");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_chooses_its_lines_by_the_run),
        cmocka_unit_test(a_script_that_fails_is_named_with_its_line),
        cmocka_unit_test(a_script_that_never_ends_is_stopped_at_its_line),
        cmocka_unit_test(a_script_has_no_library_and_must_be_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
