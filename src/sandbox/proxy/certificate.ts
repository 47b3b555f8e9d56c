import { generateKeyPairSync, randomBytes, sign, X509Certificate } from 'node:crypto'
import * as asn1 from 'asn1js'

const DAY_MS = 86_400_000
const OID = {
  commonName: '2.5.4.3',
  subjectAltName: '2.5.29.17',
  basicConstraints: '2.5.29.19',
  extendedKeyUsage: '2.5.29.37',
  serverAuth: '1.3.6.1.5.5.7.3.1',
  ecdsaWithSha256: '1.2.840.10045.4.3.2',
}
const CONTEXT_CLASS = 3
const DNS_NAME_TAG = 2

/** Both in PEM. */
export interface Certificate {
  readonly cert: string
  readonly key: string
}

const sequence = (...value: asn1.BaseBlock[]) => new asn1.Sequence({ value })
const oid = (value: string) => new asn1.ObjectIdentifier({ value })
const tagged = (tagNumber: number, content: asn1.BaseBlock) =>
  new asn1.Constructed({ idBlock: { tagClass: CONTEXT_CLASS, tagNumber }, value: [content] })
const extension = (id: string, content: asn1.BaseBlock) =>
  sequence(oid(id), new asn1.OctetString({ valueHex: content.toBER() }))
const daysFromNow = (days: number) =>
  new asn1.UTCTime({ valueDate: new Date(Date.now() + days * DAY_MS) })

/**
 * A self-signed certificate for one host name (RFC 5280). It is no authority, so whoever trusts
 * it trusts its key for that host and no other.
 */
export function makeCertificate(host: string): Certificate {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const algorithm = sequence(oid(OID.ecdsaWithSha256))
  // Clients look a trusted certificate up by its name, so two of them must not share one.
  const commonName = new asn1.Utf8String({ value: `Longhaul ${randomBytes(8).toString('hex')}` })
  const name = sequence(new asn1.Set({ value: [sequence(oid(OID.commonName), commonName)] }))
  const dnsName = new asn1.Primitive({
    idBlock: { tagClass: CONTEXT_CLASS, tagNumber: DNS_NAME_TAG },
    valueHex: new TextEncoder().encode(host),
  })
  const [version3, serialNumber] = [new asn1.Integer({ value: 2 }), new asn1.Integer({ value: 1 })]
  const content = sequence(
    tagged(0, version3),
    serialNumber,
    algorithm,
    name,
    sequence(daysFromNow(-1), daysFromNow(365)),
    name,
    asn1.fromBER(publicKey.export({ type: 'spki', format: 'der' })).result,
    tagged(
      3,
      sequence(
        extension(OID.basicConstraints, sequence()),
        extension(OID.extendedKeyUsage, sequence(oid(OID.serverAuth))),
        extension(OID.subjectAltName, sequence(dnsName)),
      ),
    ),
  )
  const signature = sign('sha256', Buffer.from(content.toBER()), privateKey)
  const signed = sequence(content, algorithm, new asn1.BitString({ valueHex: signature }))
  return {
    cert: new X509Certificate(Buffer.from(signed.toBER())).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  }
}
