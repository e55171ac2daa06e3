// usage: in-console.exe COMMAND-LINE
// Runs a program in a console of its own. At Ctrl+C it does what Windows does when a console is closed,
// prints what the console shows, and exits with the program's status. Wine's own console just kills its
// programs.
#include "base/clock.h"
#include "base/signals.h"
#include "base/windows/win32.h"

#include <stdlib.h>

enum { ROWS = 20 };

static HANDLE console_open(void)
{
    FreeConsole();
    AllocConsole();
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &inherited, OPEN_EXISTING, 0, NULL);
}

// Windows starts a thread at this function in each of the console's programs.
static void console_close(HANDLE program)
{
    void (*routine)(void) = (void (*)(void))GetProcAddress(GetModuleHandleA("kernel32"), "CtrlRoutine");
    CreateRemoteThread(program, NULL, 0, (LPTHREAD_START_ROUTINE)routine, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    WaitForSingleObject(program, INFINITE);
}

static void console_print(HANDLE screen)
{
    CONSOLE_SCREEN_BUFFER_INFO size;
    GetConsoleScreenBufferInfo(screen, &size);
    for (int row = 0; row < ROWS; row++) {
        wchar_t cells[sizeof(Path)] = L"";
        ReadConsoleOutputCharacterW(screen, cells, (DWORD)size.dwSize.X, (COORD){0, (SHORT)row}, &(DWORD){0});
        printf("%s\n", path_from_wide(cells).text);
    }
}

int main(int argc, char **argv)
{
    HANDLE screen = console_open();
    signals_catch();
    STARTUPINFOW start = {
        .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = screen, .hStdError = screen};
    PROCESS_INFORMATION program;
    if (argc != 2 ||
        !CreateProcessW(NULL, wide_from_utf8(argv[1]), NULL, NULL, TRUE, 0, NULL, NULL, &start, &program))
        return EXIT_FAILURE;
    while (!signals_stop_requested())
        clock_sleep_until(clock_now() + MILLISECONDS(20));
    console_close(program.hProcess);
    console_print(screen);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(program.hProcess, &status);
    return (int)status;
}
