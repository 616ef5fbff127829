const OLE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'PK\x03\x04');
}

/** What to do with a file that its content shows to be of a kind that no filter reads, whatever its name. */
export function conversionAdvice(bytes: Uint8Array): string | undefined {
  const saveAsDocx = 'Open it in Word or LibreOffice and save it as DOCX.';
  if (startsWith(bytes, '%PDF-')) {
    return 'It is a PDF. Ask for the document that it was made from, or open it in Word and save it as DOCX.';
  }
  if (startsWith(bytes, '{\\rtf')) return `It is an RTF document. ${saveAsDocx}`;
  if (!startsWith(bytes, OLE)) return undefined;
  const hasStream = (name: string): boolean =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(name, 0, 'utf16le');
  if (hasStream('EncryptedPackage')) {
    return 'It is protected by a password. Open it in Word, remove the password and save it again.';
  }
  return `It is in an old Office format, such as DOC. ${saveAsDocx}`;
}
