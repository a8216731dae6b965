namespace: shop
namePrefix: prod-
resources: [../base]
