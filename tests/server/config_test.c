// The files that an operator types: the config and the password.
#include "base/files.h"
#include "base/flags.h"
#include "base/ini_file.h"
#include "base/numbers.h"
#include "base/random.h"
#include "dedicated/config.h"
#include "harness/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>

#define BYTES(literal) ((Blob){literal, sizeof(literal) - 1})

static Path file_of(void **state, Blob bytes)
{
    Path path = scratch_path(state, "typed");
    FILE *file = fopen(path.text, "wb");
    assert_int_equal(fwrite(bytes.bytes, 1, bytes.size, file), bytes.size);
    fclose(file);
    return path;
}

static Config parsed(const char *const *arguments)
{
    int count = 0;
    while (arguments[count])
        count++;
    Config config;
    int status = STATUS_FAILED;
    assert_true(config_parse(&config, count, (char **)arguments, &status));
    return config;
}

static Blob printed(const Config *config)
{
    Blob text;
    FILE *out = open_memstream(&text.bytes, &text.size);
    config_print(config, out);
    fclose(out);
    return text;
}

static void expect_the_attic(void **state, Blob bytes)
{
    Config config = parsed(ARGUMENTS("server", "--config", file_of(state, bytes).text));
    assert_int_equal(config.port, 7500);
    assert_int_equal(config.max_rooms, 3);
    assert_string_equal(config.record, "C:\\new é#1");
    config_free(&config);
}

static void a_config_means_the_same_however_it_was_saved(void **state)
{
    const Blob spellings[] = {
        BYTES("port = 7500\nmax-rooms = 3\nrecord = C:\\new é#1\n"),
        BYTES("\xEF\xBB\xBFport=7500\r\nmax-rooms=3\r\nrecord=C:\\new é#1"),
        BYTES("\u00A0port\u00A0= 7500\u00A0\nmax-rooms = 3\nrecord =\u00A0C:\\new é#1\n"),
        BYTES("port = 7500\rmax-rooms = 3\rrecord = C:\\new é#1\r"),
        BYTES("[ Server ] ; ours\n  PORT = 7500\n\tMax_Rooms\t=\t3\t\n    Record: C:\\new é#1  \n"),
        BYTES("  # a = b\nport = 7500;here\nmax-rooms = 3 # few\nrecord = C:\\new é#1\t; it's \"kept\"\n"),
        BYTES("port = \"7500\"\nmax-rooms = '3'# few\nrecord = \"C:\\new é#1\" ; kept\n"),
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        expect_the_attic(state, spellings[i]);

    static char text[40000];
    int size =
        sprintf(text, "; %20000s = 1\nport = %9000d\nmax-rooms = 3\nrecord = C:\\new é#1", "port", 7500);
    expect_the_attic(state, (Blob){text, (size_t)size});

    static const uint16_t WIDE[] = u"\uFEFFport = 7500\r\nmax-rooms = 3\r\nrecord = C:\\new é#1\r\n";
    for (int high_first = 0; high_first < 2; high_first++) {
        for (int i = 0; i < COUNT_OF(WIDE); i++) {
            text[2 * i + high_first] = (char)WIDE[i];
            text[2 * i + !high_first] = (char)(WIDE[i] >> 8);
        }
        expect_the_attic(state, (Blob){text, sizeof WIDE - 2});
    }
}

static void flags_beat_the_file_wherever_they_stand(void **state)
{
    Path file = file_of(state, BYTES("port = 1\nname = Attic\nmax-rooms = 3\nstages = here\n"));
    Config config = parsed(ARGUMENTS("server", "--port=7490", "--config", file.text, "--name", "Cellar"));
    assert_int_equal(config.port, 7490);
    assert_string_equal(config.name, "Cellar");
    assert_int_equal(config.max_rooms, 3);
    assert_string_equal(config.stages, "here");
    config_free(&config);
}

static void the_printed_config_reads_back_whatever_its_paths_hold(void **state)
{
    static const char AWKWARD[] = " \t\n\r;#\"'$\\x41=:[]\xC2\xA0\xFF%";
    Random random = {7};
    for (int round = 0; round < 400; round++) {
        char path[16] = "";
        for (int i = random_between(&random, 0, 11); i >= 0; i--)
            path[i] = AWKWARD[random_below(&random, COUNT_OF(AWKWARD) - 1)];
        Config first = parsed(ARGUMENTS("server", "--stages", path, "--quit-after=0.05", "--port=0"));
        Blob text = printed(&first);
        Config second = parsed(ARGUMENTS("server", "--config", file_of(state, text).text));
        assert_string_equal(second.stages, path);
        assert_true(second.quit_after == first.quit_after && second.port == 0 && second.max_per_address == 0);
        config_free(&first);
        config_free(&second);
        blob_free(&text);
    }
}

static bool count_entry(void *count, const IniEntry *entry, Error *error)
{
    ++*(int *)count;
    return strcmp(entry->key, "bad") != 0 || error_set(error, "refused");
}

static void the_first_fault_is_named_and_the_other_lines_are_still_read(void **state)
{
    const struct {
        Blob bytes;
        const char *words;
        int count;
    } cases[] = {
        {BYTES("a = 1\r\n\r\nbad = 2\r\nnonsense\r\nb = 3"), "typed:3: refused", 3},
        {BYTES("nonsense\nbad = 2\n"), "typed:1: expected \"name = value\"", 1},
        {BYTES("a = \"open\nb = 1\n"), "typed:1: a: the closing quote is missing", 1},
        {BYTES("a = 'one' two\n"), "typed:1: a: text follows the closing quote", 0},
        {BYTES("a\0=\0001\0"), "typed: not plain text; save it as UTF-8", 0},
        {BYTES("\xFF\xFE\x00\xD8"), "typed: damaged UTF-16", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int count = 0;
        Error error;
        assert_false(ini_file_read(file_of(state, cases[i].bytes).text, count_entry, &count, &error));
        assert_says(error.text, cases[i].words);
        assert_int_equal(count, cases[i].count);
    }
}

static void a_password_is_the_same_from_any_editor(void **state)
{
    const Blob same[] = {BYTES("é #b "), BYTES("é #b \n"), BYTES("\xEF\xBB\xBFé #b \r\n\r\n"),
                         BYTES("\xFF\xFE\xE9\0 \0#\0b\0 \0\r\0\n\0")};
    Password password;
    Error error;
    for (int i = 0; i < COUNT_OF(same); i++) {
        assert_true(password_read(file_of(state, same[i]).text, &password, &error));
        assert_string_equal(password.text, "é #b ");
    }
    char overlong[PASSWORD_FILE_MAX_BYTES + 1];
    memset(overlong, 'x', sizeof overlong);
    const Blob refused[] = {
        BYTES(""), BYTES("\xEF\xBB\xBF\r\n"), BYTES("xxx\nxxx\n"), {overlong, sizeof overlong}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(password_read(file_of(state, refused[i]).text, &password, &error));
        assert_null(strstr(strrchr(error.text, ':'), "xxx"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_config_means_the_same_however_it_was_saved),
        cmocka_unit_test(flags_beat_the_file_wherever_they_stand),
        cmocka_unit_test(the_printed_config_reads_back_whatever_its_paths_hold),
        cmocka_unit_test(the_first_fault_is_named_and_the_other_lines_are_still_read),
        cmocka_unit_test(a_password_is_the_same_from_any_editor),
    };
    return cmocka_run_group_tests(tests, scratch_set_up, scratch_tear_down);
}
