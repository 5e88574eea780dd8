import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';

function decodeQuotedPrintable(lines: string[]) {
  return lines
    .join('\n')
    .replaceAll('=\n', '')
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}

/** Enough of an SMTP server on loopback to take mail and keep it. */
export async function startMailServer() {
  const mails: { to: string[]; text: string }[] = [];
  const server = createServer((socket) => {
    const to: string[] = [];
    let lines: string[] | null = null;
    socket.write('220 ready\r\n');
    createInterface({ input: socket }).on('line', (line) => {
      if (lines && line !== '.') return void lines.push(line);
      if (lines) mails.push({ to, text: decodeQuotedPrintable(lines) });
      to.push(...(line.match(/^RCPT TO:<(.*)>/)?.slice(1) ?? []));
      lines = line === 'DATA' ? [] : null;
      socket.write(lines ? '354 go on\r\n' : '250 ok\r\n');
    });
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`, mails };
}
