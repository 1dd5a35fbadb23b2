// Does to the game's window what Windows would, and Wine does not.
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    HWND game = FindWindowA(NULL, "Giftfall");
    if (!game || count != 2) return 1;
    // Explorer drops files only on a window that has this style.
    if (!strcmp(arguments[1], "takes-files")) puts(GetWindowLongA(game, GWL_EXSTYLE) & WS_EX_ACCEPTFILES ? "yes" : "no");
    // All that the window hears of the first Shift to be let go.
    if (!strcmp(arguments[1], "press-shift")) SendMessageA(game, WM_KEYDOWN, VK_SHIFT, 0x002A0001);
    return 0;
}
