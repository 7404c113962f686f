#include "os/sockets.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace rindow::os {

SocketPair openSocketPair()
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        throw std::system_error(errno, std::generic_category(), "socketpair failed");
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
#ifdef SO_NOSIGPIPE
        const int on = 1;
        setsockopt(end, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof(on));
#endif
    }
    return {ends[0], ends[1]};
}

void signalSocket(Socket socket)
{
#ifdef MSG_NOSIGNAL
    send(static_cast<int>(socket), "\n", 1, MSG_NOSIGNAL);
#else
    send(static_cast<int>(socket), "\n", 1, 0);
#endif
}

void closeSocket(Socket socket)
{
    close(static_cast<int>(socket));
}

} // namespace rindow::os
