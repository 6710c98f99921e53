package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpContext;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpPrincipal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;

/** A request as the JDK's server hands it on, with no socket. */
final class MockExchange extends HttpExchange {
    final ByteArrayOutputStream answer = new ByteArrayOutputStream();
    private final Headers asked = new Headers();
    private final Headers answered = new Headers();
    private final String method;
    private final URI uri;
    private InputStream body;
    private OutputStream out = answer;
    private int status;

    /** It has the headers that the pad's own page would send. */
    MockExchange(String method, String path, String token, String body) {
        this.method = method;
        uri = URI.create(path);
        this.body = new ByteArrayInputStream(body.getBytes(UTF_8));
        asked.set("Host", "cabinet");
        asked.set("Origin", "http://cabinet");
        asked.set(PadHandler.TOKEN, token);
    }

    static MockExchange get(String path) {
        return new MockExchange("GET", path, "none", "");
    }

    MockExchange to(HttpHandler server) throws IOException {
        server.handle(this);
        return this;
    }

    @Override
    public Headers getRequestHeaders() {
        return asked;
    }

    @Override
    public Headers getResponseHeaders() {
        return answered;
    }

    @Override
    public URI getRequestURI() {
        return uri;
    }

    @Override
    public String getRequestMethod() {
        return method;
    }

    @Override
    public InputStream getRequestBody() {
        return body;
    }

    @Override
    public OutputStream getResponseBody() {
        return out;
    }

    @Override
    public void sendResponseHeaders(int code, long length) {
        status = code;
    }

    @Override
    public int getResponseCode() {
        return status;
    }

    @Override
    public InetSocketAddress getRemoteAddress() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
    }

    @Override
    public void close() {}

    @Override
    public InetSocketAddress getLocalAddress() {
        throw new UnsupportedOperationException();
    }

    @Override
    public HttpContext getHttpContext() {
        throw new UnsupportedOperationException();
    }

    @Override
    public String getProtocol() {
        throw new UnsupportedOperationException();
    }

    @Override
    public HttpPrincipal getPrincipal() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Object getAttribute(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void setAttribute(String name, Object value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void setStreams(InputStream in, OutputStream out) {
        body = in;
        this.out = out;
    }
}
