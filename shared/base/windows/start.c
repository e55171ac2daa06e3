// Runs before main (--wrap), and gives it what it has elsewhere: arguments in UTF-8, sockets that work, a
// fine timer, and somewhere to print.
#include "base/flags.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/windows/win32.h"

#include <conio.h>
#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>

enum { MESSAGE_BOX_BYTES = 1500, OUTPUT_BUFFER_BYTES = 8192 };

int windows_main(void) __asm__("__wrap_main");
int program_main(int argc, char **argv) __asm__("__real_main");

// The translations go by LANG.
static void default_to_display_language(void)
{
    wchar_t name[LOCALE_NAME_MAX_LENGTH];
    if (GetEnvironmentVariableW(L"LANG", NULL, 0) == 0 &&
        LCIDToLocaleName(GetUserDefaultUILanguage(), name, COUNT_OF(name), 0))
        SetEnvironmentVariableW(L"LANG", name);
}

// They last as long as the program.
static char **utf8_arguments(int *count)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    char **arguments = wide ? calloc((size_t)*count + 1, sizeof *arguments) : NULL;
    if (!arguments)
        abort();
    for (int i = 0; i < *count; i++) {
        arguments[i] = utf8_from_wide(wide[i]);
        if (!arguments[i])
            abort();
    }
    LocalFree((void *)wide);
    return arguments;
}

static bool leads_somewhere(DWORD standard_handle)
{
    return GetFileType(GetStdHandle(standard_handle)) != FILE_TYPE_UNKNOWN;
}

static void redirect(FILE *stream, int descriptor)
{
    // Not freopen, which fails under Wine on a stream that has no descriptor.
    stream->_file = descriptor;
    setvbuf(stream, NULL, _IONBF, 0);
}

static bool asks_for_text(char **arguments)
{
    for (; *arguments; arguments++) {
        if (!strcmp(*arguments, "--help") || !strcmp(*arguments, "-h") || !strcmp(*arguments, "--version"))
            return true;
    }
    return false;
}

typedef struct {
    bool opened_console;
    FILE *keeper; // prints into `kept`; NULL unless there is nowhere else to print
    Blob kept;
} Output;

// The game has no console of its own, so it borrows that of the terminal that started it. With none, it opens
// one for the help, and keeps anything else that it prints in case it fails.
static void output_connect(Output *output, char **arguments)
{
    bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    if (has_output && has_errors)
        return;
    bool has_terminal = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleWindow();
    output->opened_console = !has_terminal && !has_output && asks_for_text(arguments) && AllocConsole();
    if (!has_terminal && !output->opened_console)
        output->keeper = memory_stream_open(&output->kept);
    FILE *destination = output->keeper ? output->keeper : fopen("CONOUT$", "r+");
    if (destination && !has_output)
        redirect(stdout, _fileno(destination));
    if (destination && !has_errors)
        redirect(stderr, _fileno(destination));
}

static void show_failure(const Blob *text)
{
    size_t skipped = text->size > MESSAGE_BOX_BYTES ? text->size - MESSAGE_BOX_BYTES : 0;
    wchar_t *wide = wide_from_utf8(text->bytes + skipped);
    MessageBoxW(NULL, wide, L"Paper Matinee", MB_ICONERROR);
    free(wide);
}

static void output_finish(Output *output, int status)
{
    if (output->opened_console)
        _getch();
    if (memory_stream_close(output->keeper, &output->kept) && output->kept.size > 0 && status != STATUS_OK)
        show_failure(&output->kept);
    blob_free(&output->kept);
}

int windows_main(void)
{
    default_to_display_language();
    environment_load();
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    // Otherwise a wait is rounded up to 16 ms, which is a whole tick.
    timeBeginPeriod(1);
    int count = 0;
    char **arguments = utf8_arguments(&count);
    Output output = {0};
    output_connect(&output, arguments);
    _setmode(_fileno(stdout), O_BINARY);
    _setmode(_fileno(stderr), O_BINARY);
    // Otherwise a console gets a byte at a time, and the log's lines land in the middle of words.
    setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER_BYTES);
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);

    int status = program_main(count, arguments);

    fflush(stdout);
    SetConsoleOutputCP(code_page);
    output_finish(&output, status);
    return status;
}
