#include "os/sockets.hpp"

#include <system_error>
#include <utility>
#include <winsock2.h>

namespace rindow::os {
namespace {

class TcpSocket {
public:
    explicit TcpSocket(SOCKET socket = WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0,
                                                  WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT))
        : socket_(socket)
    {
        check(socket_ != INVALID_SOCKET);
    }
    ~TcpSocket()
    {
        if (socket_ != INVALID_SOCKET) {
            closesocket(socket_);
        }
    }
    TcpSocket(const TcpSocket&) = delete;
    TcpSocket& operator=(const TcpSocket&) = delete;

    static void check(bool succeeded)
    {
        if (!succeeded) {
            throw std::system_error(WSAGetLastError(), std::system_category(), "opening a socket pair failed");
        }
    }

    SOCKET get() const { return socket_; }
    Socket release() { return static_cast<Socket>(std::exchange(socket_, INVALID_SOCKET)); }

    // `query` is getsockname or getpeername.
    sockaddr_in address(decltype(&getsockname) query) const
    {
        sockaddr_in address = {};
        int length = sizeof(address);
        check(query(socket_, reinterpret_cast<sockaddr*>(&address), &length) == 0);
        return address;
    }

private:
    SOCKET socket_;
};

} // namespace

// Windows has no socketpair(), so the two ends meet on the loopback interface. PHP has started Winsock.
SocketPair openSocketPair()
{
    const TcpSocket listener;
    sockaddr_in address = {};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    TcpSocket::check(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof(address)) == 0 &&
                     listen(listener.get(), 1) == 0);
    address = listener.address(getsockname);

    TcpSocket writer;
    TcpSocket::check(connect(writer.get(), reinterpret_cast<sockaddr*>(&address), sizeof(address)) == 0);
    TcpSocket reader(accept(listener.get(), nullptr, nullptr));
    const sockaddr_in caller = reader.address(getpeername);
    const sockaddr_in own = writer.address(getsockname);
    if (caller.sin_port != own.sin_port || caller.sin_addr.s_addr != own.sin_addr.s_addr) {
        throw std::system_error(WSAECONNREFUSED, std::system_category(), "another process took the socket pair");
    }
    return {reader.release(), writer.release()};
}

void signalSocket(Socket socket)
{
    send(static_cast<SOCKET>(socket), "\n", 1, 0);
}

void closeSocket(Socket socket)
{
    closesocket(static_cast<SOCKET>(socket));
}

} // namespace rindow::os
